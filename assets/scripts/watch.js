import { useEffect, useRef } from "react";

/** Sends an event whenever `value` changes. So a feature can follow the game without the game calling it. */
export function Watch({ value, onChange }) {
  const seen = useRef("");
  useEffect(() => {
    if (value !== seen.current) onChange();
    seen.current = value;
  }, [value]);
  return null;
}
