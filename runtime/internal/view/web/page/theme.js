// Light or dark: as the system has it, until the user chooses.

import { find } from "./dom.js";

// A cookie outlives the port, which changes with every start. Local storage would not.
const COOKIE = "terrarium-theme";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {() => void} onChange */
export function followTheme(onChange) {
  const button = find("theme", HTMLButtonElement);
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  let chosen = document.cookie.match(`${COOKIE}=(light|dark)`)?.[1];

  function apply() {
    const theme = chosen ?? systemTheme();
    document.documentElement.dataset.theme = theme;
    button.setAttribute("aria-pressed", String(theme === "dark"));
    onChange();
  }

  button.addEventListener("click", () => {
    const other = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    chosen = other === systemTheme() ? undefined : other;
    document.cookie = `${COOKIE}=${other}; path=/; samesite=strict; max-age=${chosen ? YEAR_SECONDS : 0}`;
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
