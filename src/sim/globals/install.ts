import { syncBuiltinESMExports } from 'node:module';
import nodeTimerPromises from 'node:timers/promises';
import { catchStrayErrors } from './errors.ts';
import { patch, type Undo } from './patch.ts';
import { seedRandomness } from './randomness.ts';
import { schedulerMethods, signalTimeout } from './timer-promises.ts';

/** Installs a driver's clock, and closes the ways round it. `restore` puts everything back. */
export function installGlobals<Drive>(installClock: (undo: Undo) => Drive): {
  drive: Drive;
  restore(): void;
} {
  const undo: Undo = [];
  const restore = () => {
    for (const step of undo.splice(0).reverse()) step();
    syncBuiltinESMExports();
  };
  try {
    const drive = installClock(undo);
    patch(undo, AbortSignal, { timeout: signalTimeout });
    patch(undo, nodeTimerPromises.scheduler, schedulerMethods);
    seedRandomness(undo);
    catchStrayErrors(undo);
    // Named imports from Node's modules keep their old values until this is called.
    syncBuiltinESMExports();
    return { drive, restore };
  } catch (error) {
    restore();
    throw error;
  }
}
