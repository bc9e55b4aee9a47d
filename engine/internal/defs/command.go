package defs

import "github.com/perilune-engine/perilune/engine/internal/schema"

// Anyone is the permission of a command that is not only for admins.
const Anyone = "anyone"

var commandKind = Kind{
	Name: "command",
	Doc:  "What is typed into the chat as `/mod:name`, with words after it. It goes in the input log.",
	Type: schema.Record("CommandDef",
		schema.Optional("help", schema.Text(200), "A line about the command, for `/help`."),
		schema.Optional("permission", schema.Enum("admin", Anyone), "Who may use the command.").Or("admin"),
		schema.Optional("cheat", schema.Boolean, "Using the command keeps the run off the boards.").Or(true),
		schema.Required("run", schema.Callback("fun(player: Player?, ...: string)"),
			"The command's task, given who asked (nil for the host) and the words that followed."),
	),
}
