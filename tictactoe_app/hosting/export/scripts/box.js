// The box in which an exported page shows its download, and says what has gone wrong.

const box = (() => {
  const element = document.createElement("div");
  element.className = "card start-box";
  element.style.cssText = `position: fixed; z-index: 9; bottom: 1.5rem; left: 0; right: 0; box-sizing: border-box;
    width: min(20rem, 90vw); margin: auto; padding: 1rem; box-shadow: 0 4px 24px var(--shade)`;
  let [isShown, isFinal] = [false, false];
  const place = () => (isShown ? element.isConnected || document.body?.append(element) : element.remove());
  addEventListener("DOMContentLoaded", place);

  /** Shows that markup, unless it is there already or a final message is. Says if it is shown. */
  function show(markup) {
    if (isFinal) return false;
    if (isShown !== markup) element.innerHTML = isShown = markup;
    place();
    return true;
  }

  function hide() {
    if (isFinal) return;
    isShown = false;
    place();
  }

  /** Without a `share`, the bar shows only that something is going on. */
  function progress(text, share) {
    if (!show(`<label><span></span><progress style="width: 100%"></progress></label>`)) return;
    const [words, bar] = element.querySelectorAll("span, progress");
    words.textContent = text;
    share === undefined ? bar.removeAttribute("value") : (bar.value = share);
  }

  function alert(text, { mayClose = false, final = false } = {}) {
    const names = mayClose ? ["Reload", "Close"] : ["Reload"];
    const buttons = names.map((name) => `<button style="margin-top: 1rem">${name}</button>`);
    if (!show(`<p role="alert"></p>${buttons.join(" ")}`)) return;
    const [words, reload, close] = element.children;
    words.textContent = text;
    reload.onclick = () => location.reload();
    if (close) close.onclick = hide;
    isFinal = final;
  }

  return { progress, alert, hide };
})();
