local markdown = require("markdown")

print(markdown([[
Briefing
========

Fly *low*, and **never** `stop` & <b>look</b>. See [the map][map] or ![it](map.png "Map").

1. Launch
2. Turn
    * left
    * right

> Good luck.
> > You will need it.

    if hp < 1 then explode() end

<div>
As it is.
</div>

---

[map]: maps/one.html "Stage \*one\*"
]]))
