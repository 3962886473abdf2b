// React 19, as the packages that an app imports. ../packages.js runs this script.

globalThis.__react = {
  react: require("react"),
  "react/jsx-runtime": require("react/jsx-runtime"),
  "react-dom": require("react-dom"),
  "react-dom/client": require("react-dom/client"),
};
