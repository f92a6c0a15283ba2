// A blocking script, so that the page is never painted in the wrong theme. preferences.js writes what this reads.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => {
    let chosen = {};
    try {
      chosen = JSON.parse(localStorage.getItem("partscore") ?? "{}");
    } catch {
      // Storage is blocked, so the defaults stand.
    }
    const { theme = "auto", large = false, fourColour = false } = /** @type {Record<string, any>} */ (chosen);
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" ? (dark.matches ? "dark" : "light") : theme;
    root.classList.toggle("large-cards", large);
    root.classList.toggle("four-colour", fourColour);
  };
  paint();
  dark.addEventListener("change", paint);
  addEventListener("preferences", paint);
}
