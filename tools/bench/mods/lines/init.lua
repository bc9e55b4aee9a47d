require("crowd")
require("burst")
require("tricks")
