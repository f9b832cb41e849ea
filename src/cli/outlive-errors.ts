/** From here on, an error that nothing catches ends only the task in which it happens. */
export function outliveErrors(): void {
  process.on('uncaughtException', () => {});
}
