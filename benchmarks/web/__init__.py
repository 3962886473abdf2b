"""`make bench-web`: the production game in a browser and under load, beside a bare Reflex page."""
