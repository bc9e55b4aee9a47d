require("crowd")
require("burst")
