/** Moves a finger through the DevTools protocol, since Playwright can only tap. No points lifts it. */
export function touch(devtools, type, ...touchPoints) {
  return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}
