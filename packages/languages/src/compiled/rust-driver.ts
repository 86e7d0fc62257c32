import type { Parameter } from '../target';
import { spell, type Spelling } from '../types';

/** An expression that reads a value from the request. */
const READS: Spelling = {
  integer: 'integer(request)',
  long: 'integer(request)',
  character: 'character(request)',
  string: 'string(request)',
  array: (item) => `list(request, |request| ${item})`,
};

/** The user's function. */
interface Callee {
  /** Its modules, its type and its name. */
  path: string[];
  /** Its first line, which shows the arguments that it borrows. */
  header: string;
  /** The types that the file leaves to the judge to declare. */
  missingTypes: string[];
}

function callOf(parameters: readonly Parameter[], { path, header }: Callee): string {
  const borrows = [...header.matchAll(/\p{IDC} ?:(?!:) ?(& ?(?:mut )?)?/gu)].map(
    (match) => match.at(1) ?? '',
  );
  const values = parameters.map(
    ({ type }, index) => (borrows.at(index) ?? '') + spell(type, READS),
  );
  const callee = /\bself\b/.test(header)
    ? `${path.slice(0, -1).join('::')}{}.${path.at(-1) ?? ''}`
    : path.join('::');
  return `super::${callee}(${values.join(', ')})`;
}

export function rustDriver(parameters: readonly Parameter[], callee: Callee): string {
  return String.raw`use std::collections::*;
${callee.missingTypes.map((name) => `pub struct ${name};`).join('\n')}
include!("solution.rs");

mod puzzles_driver {
    use std::io::{BufRead, BufReader, Write};
    use std::sync::{Arc, Mutex};
    use std::{env, fs, panic};

    type Request<'a> = std::str::SplitWhitespace<'a>;

    fn list<T>(request: &mut Request, item: impl Fn(&mut Request) -> T) -> Vec<T> {
        (0..integer::<usize>(request)).map(|_| item(request)).collect()
    }

    fn integer<T: std::str::FromStr>(request: &mut Request) -> T {
        request.next().unwrap().parse().ok().expect("a number does not fit its parameter's type")
    }

    fn character(request: &mut Request) -> char {
        std::char::from_u32(integer(request)).unwrap()
    }

    fn string(request: &mut Request) -> String {
        String::from_utf8(list(request, integer)).unwrap()
    }

    fn call(request: &mut Request) -> i64 {
        ${callOf(parameters, callee)} as i64
    }

    pub fn serve() {
        let paths: Vec<_> = env::args_os().collect();
        let requests = BufReader::new(fs::File::open(&paths[1]).unwrap());
        let mut replies = fs::OpenOptions::new().write(true).open(&paths[2]).unwrap();
        let mut reply = |line: &str| replies.write_all((line.replace('\n', " ") + "\n").as_bytes());

        let last_panic = Arc::new(Mutex::new(String::new()));
        let noted = last_panic.clone();
        panic::set_hook(Box::new(move |info| *noted.lock().unwrap() = format!("!it {}", info)));

        reply("ready").unwrap();
        for line in requests.lines().map(Result::unwrap) {
            match panic::catch_unwind(|| call(&mut line.split_whitespace())) {
                Ok(answer) => reply(&answer.to_string()).unwrap(),
                Err(_) => reply(&last_panic.lock().unwrap()).unwrap(),
            }
        }
    }
}

fn main() {
    let deep = std::thread::Builder::new().stack_size(256 << 20);
    deep.spawn(puzzles_driver::serve).unwrap().join().unwrap();
}
`;
}
