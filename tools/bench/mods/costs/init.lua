-- Games that each try to cost the server something that no limit sees.

define.entity("costs:mote", {})

require("memory")
require("growth")
require("work")
require("walks")
require("bullets")
require("bodies")
