<?xml version="1.0" encoding="UTF-8"?>
{% set directory_name = publication.title or t("directory") %}
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ t.language }}">
<id>{{ feed_id }}</id>
<title>{{ catalog.format_path(category, t.language) ~ " · " if category }}{{ directory_name }}</title>
<subtitle>{{ t("newest_sites") }}</subtitle>
<author><name>{{ directory_name }}</name></author>
<link rel="self" type="application/atom+xml" href="{{ feed_url }}"/>
<link rel="alternate" type="text/html" href="{{ page_url }}"/>
<updated>{{ updated_at.isoformat(timespec="seconds") }}</updated>
{% for site in sites %}
<entry>
  <id>{{ site.url }}</id>
  <title>{{ site.title or site.url | display_url }}</title>
  <link href="{{ site.url | safe_url }}"/>
  <published>{{ (site.listed_at or site.updated_at).isoformat(timespec="seconds") }}</published>
  <updated>{{ site.updated_at.isoformat(timespec="seconds") }}</updated>
  {% if site.description %}
  <summary>{{ site.description }}</summary>
  {% endif %}
  {% for id, _ in site.categories %}
  <category term="{{ id }}" label="{{ catalog.format_path(id, t.language) }}"/>
  {% endfor %}
</entry>
{% endfor %}
</feed>
