// Package runner plays one match in real time: it keeps the clock, turns the players' inputs into steps of the
// engine, and turns the scene into datagrams. It knows no connection, no file and no database, so that it can
// live in another process than its room.
//
// Start at [Runner.Run], and then read tick.go. Here "the game" is the [engine.Match] that a runner steps,
// and "the match" is the whole run, in which a rewind can replace the game.
//
// # Messages
//
// A runner is given a [Message] through [Runner.Post], and gives an [Event] to its [Parent]. Both are plain
// data that could be put on a pipe, and they are listed in messages.go and events.go. Neither side waits for the
// other. A message that needs an answer has a [Call], which the event that answers it repeats.
//
// Updates are pulled. A connection posts one [Poll], with what it has measured of its line, and gets one [Update]
// at the next tick that sends any. So a slow connection gets fewer updates and not older ones, and none can queue.
//
// # What is not a one-way message
//
// Four things need an answer in the middle of a tick. They are the other methods of Parent, each a small request
// and reply of plain data:
//
//   - Reading and writing a mod's store. All matches share it and its limit, so a runner can keep no copy.
//   - Taking a turn to reload, and a turn to allocate much. Those are shared out among all matches.
//
// Beside the messages, a runner has a [Host]: the process that it runs in, which has the mods and the time.
package runner
