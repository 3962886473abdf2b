import { useEffect, useRef } from "react";

/** A list that scrolls to its current step when that changes, and otherwise stays as it is left. */
export function StepList({ current, count, isReversed, children }) {
  const list = useRef();
  useEffect(() => {
    const steps = list.current;
    const step = steps.querySelector('[aria-current="step"]')?.closest("li");
    if (!step) return;
    // At a turning point the next step is the mistake, so it is shown too if there is room.
    const next = (isReversed ? step.previousElementSibling : step.nextElementSibling) ?? step;
    function reveal() {
      // This is not scrollIntoView, which would scroll the page as well.
      for (const { offsetTop, offsetHeight } of [next, step]) {
        const lowest = offsetTop + offsetHeight - steps.clientHeight;
        steps.scrollTop = Math.min(offsetTop, Math.max(steps.scrollTop, lowest));
      }
    }
    const size = new ResizeObserver(reveal); // It also reports once at the start.
    const remarks = new MutationObserver(reveal); // A remark on any row above pushes the step down.
    size.observe(steps);
    remarks.observe(steps, { childList: true, characterData: true, subtree: true });
    return () => (size.disconnect(), remarks.disconnect());
  }, [current, count, isReversed]);
  return <ol ref={list}>{children}</ol>;
}
