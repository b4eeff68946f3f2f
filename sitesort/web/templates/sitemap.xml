<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for url, updated_at in entries %}
<url><loc>{{ url }}</loc>{% if updated_at %}<lastmod>{{ updated_at.date() }}</lastmod>{% endif %}</url>
{% endfor %}
</urlset>
