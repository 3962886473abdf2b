// Loading a page would start Python again, so in an export the router follows the site's links.
// To the app each is still a new page, with blank state and a connection of its own.
// `exported` comes from page.js.
function Visit({ children }) {
  const [address, navigate] = [useLocation(), useNavigate()];
  const visit = useRef({ address, number: 0 });
  if (visit.current.address !== address) visit.current = { address, number: visit.current.number + 1 };

  useLayoutEffect(() => exported.onVisit(), [address]);
  useEffect(() => {
    async function follow(event) {
      const link = event.target.closest("a[href]:not([target], [download])");
      const root = location.origin + import.meta.env.BASE_URL;
      const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
      if (!link?.href.startsWith(root) || !isPlain || event.defaultPrevented) return;
      event.preventDefault();
      if (await exported.hasAllPages()) navigate(`/${link.href.slice(root.length)}`);
    }
    addEventListener("click", follow);
    return () => removeEventListener("click", follow);
  }, [navigate]);

  const licences = jsx("a", { href: `${import.meta.env.BASE_URL}licences.txt`, target: "_blank" }, "Licences");
  return jsx(Fragment, { key: visit.current.number }, children, jsx("footer", { className: "licences" }, licences));
}
