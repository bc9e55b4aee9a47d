// Package room is people who play together: who is there, who is ready, their chat, and their places while
// their connections are lost. They play matches one after another.
//
// [Room] and [Member] are the people. The playing is done by a runner in a worker, which a room knows only by its
// messages: [Match] and [Seat] post them for the connections, and runnerParent, in parent.go, acts on the runner's
// events and answers its requests. So storage, the log, metrics and the limits that all rooms share are on this side.
// journal.go keeps what a match needs to outlast its worker or the server, and resume.go goes on from that.
package room
