import { EMPTY_HASH, finished, HashedIds, mixed } from './hashed-ids';

/** A map to ids from strings. Unlike a `Map`, it looks at no other string than the one that it finds. */
export class StringMap extends HashedIds<string> {
  private readonly texts: string[] = [];

  protected hash(text: string): number {
    let hash = EMPTY_HASH;
    for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at));
    return finished(hash);
  }

  protected equals(entry: number, text: string): boolean {
    return this.texts[entry] === text;
  }

  protected store(entry: number, text: string): void {
    this.texts[entry] = text;
  }
}
