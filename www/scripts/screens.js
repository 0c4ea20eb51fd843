// Follows the screen that the game names in <body data-screen>.

/**
 * @param {(screen: string) => boolean} isWanted
 * @returns {Promise<void>}
 */
export function screenShown(isWanted) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isWanted(document.body.dataset.screen ?? "")) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { attributeFilter: ["data-screen"] });
  });
}
