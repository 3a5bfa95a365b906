/** What outlives a reload. A browser may refuse to store, and then this lasts only for the visit. */

const unstored = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(`stonehop.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlive a reload. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`stonehop.${key}`, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}
