// Create React App with a class: a table, pictures for marks, and a reply after `await`.
import React from "react";
import ReactDOM from "react-dom/client";
import reportWebVitals from "./reportWebVitals";
import Game from "./Game";

ReactDOM.createRoot(document.getElementById("root")).render(<Game />);
reportWebVitals();
