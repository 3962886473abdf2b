export default function reportWebVitals(report) {
  if (report) import("web-vitals").then(({ getCLS }) => getCLS(report));
}
