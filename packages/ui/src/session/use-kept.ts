import { useSyncExternalStore } from 'react';
import { useDraftKey } from './drafts.ts';

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Unsent work, kept through a reload or a new sign-in. The storage is the only copy, so
 * a draft that arrives after the person has moved to another case is there when they return.
 */
export function useKept<Value extends object>(name: string[], blank: Value) {
  const key = useDraftKey(...name);
  const read = () => sessionStorage.getItem(key);
  const valueOf = (stored: string | null): Value => ({
    ...blank,
    ...(JSON.parse(stored ?? '{}') as object),
  });
  const announce = () => {
    for (const listener of listeners) listener();
  };

  return {
    value: valueOf(useSyncExternalStore(subscribe, read)),
    /** For callbacks that run later, when `value` may be out of date. */
    latest: () => valueOf(read()),
    change: (changes: Partial<Value>) => {
      sessionStorage.setItem(key, JSON.stringify({ ...valueOf(read()), ...changes }));
      announce();
    },
    clear: () => {
      sessionStorage.removeItem(key);
      announce();
    },
  };
}
