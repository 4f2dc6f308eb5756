/** Hands the player a file, named after the game. */
export function download(gameName: string, ending: string, text: string): void {
  const stem = gameName.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = (stem.toLowerCase() || "game") + ending;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
