// A Vite project in TypeScript: one flat grid, and a reply from an effect after 300 ms.
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import App from "./App.tsx";
import "./index.css";

createRoot(document.getElementById("app")!).render(<StrictMode><App /></StrictMode>);
