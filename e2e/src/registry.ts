import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { root, userEnv } from './shell';

export interface Registry {
  /** An environment in which npm and pnpm know of this registry and no other. */
  env: NodeJS.ProcessEnv;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function isolatedEnv(folder: string, host: string): NodeJS.ProcessEnv {
  const url = `http://${host}/`;
  const [user, global] = ['user', 'global'].map((name) => join(folder, `${name}.npmrc`));
  writeFileSync(
    user,
    `registry=${url}\n@puzzles:registry=${url}\n//${host}/:_authToken=rehearsal\n`,
  );
  writeFileSync(global, '');
  const kept = Object.entries(userEnv()).filter(
    ([name]) => !/^p?npm_|proxy$|token|^ACTIONS_ID/i.test(name),
  );
  return {
    ...Object.fromEntries(kept),
    npm_config_registry: url,
    npm_config_userconfig: user,
    npm_config_globalconfig: global,
    npm_config_cache: join(folder, 'cache'),
    npm_config_update_notifier: 'false',
  };
}

/** Starts a Verdaccio on loopback that keeps its files in `folder` and has no uplink. */
export async function startRegistry(folder: string): Promise<Registry> {
  const host = `127.0.0.1:${await freePort()}`;
  // JSON is YAML too.
  const config = join(folder, 'verdaccio.yaml');
  const settings = {
    storage: join(folder, 'storage'),
    uplinks: {},
    packages: { '@puzzles/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  };
  writeFileSync(config, JSON.stringify(settings));
  const program = join(root, 'e2e/node_modules/verdaccio/bin/verdaccio');
  const server = spawn(process.execPath, [program, '--config', config, '--listen', host], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  const stop = async (): Promise<void> => {
    server.kill();
    await exited;
  };

  for (let tries = 0; tries < 300 && server.exitCode === null; tries++) {
    const response = await fetch(`http://${host}/-/ping`).catch(() => undefined);
    if (response?.ok) return { env: isolatedEnv(folder, host), stop };
    await setTimeout(100);
  }
  await stop();
  throw new Error(`Verdaccio did not start on ${host}`);
}
