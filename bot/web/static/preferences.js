// The choices that belong to this browser. Where it keeps no site data, the address holds them.

export function preference(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return new URLSearchParams(location.search).get(name);
  }
}

/** An empty value goes back to the default. */
export function prefer(name, value) {
  try {
    if (value) localStorage.setItem(name, value);
    else localStorage.removeItem(name);
  } catch {
    const url = new URL(location);
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    history.replaceState(null, "", url);
  }
}
