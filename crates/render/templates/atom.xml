<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ id }}</id>
<title>{{ title }}</title>
{% if let Some(subtitle) = subtitle -%}
<subtitle>{{ subtitle }}</subtitle>
{% endif -%}
<updated>{{ updated }}</updated>
<author><name>tidings</name></author>
{% for entry in entries -%}
<entry>
<id>{{ entry.id }}</id>
<title>{{ entry.title }}</title>
<updated>{{ entry.updated }}</updated>
{% if let Some(link) = entry.link -%}
<link href="{{ link }}"/>
{% endif -%}
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
{% for line in entry.lines -%}
<p dir="auto">{{ line.text }} {% if let Some(url) = line.url %}(<a href="{{ url }}">{{ line.source }}</a>){% else %}({{ line.source }}){% endif %}</p>
{% endfor -%}
</div></content>
</entry>
{% endfor -%}
</feed>

