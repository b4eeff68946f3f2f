"""HTTP fetching: address filtering, rate limits, robots.txt, redirects and sitemaps."""
