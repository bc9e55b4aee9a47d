// Package storage is all that a server keeps on disk about play: scores, the mods' stores, bans, input logs,
// the journals of running matches, and the mods that those need.
//
//   - [DB] is the database, in SQLite or PostgreSQL. Each of its methods waits for the disk.
//   - [Node] is a DB for one server of a fleet. It adds the directory of rooms, and writes only while it owns its own.
//   - [RecordDB] takes its place in a browser.
//   - [Cache] stands in front of a DB, so that no match waits for the disk. It holds the stores in memory,
//     and writes their changes and the finished runs in the background.
//   - [Session] is one match's view of the Cache. It keeps ranked and unranked values apart.
//   - [LogFolder] keeps the input logs of the latest matches as files.
//
// It knows neither the engine nor the protocol: values and input logs are opaque to it.
package storage
