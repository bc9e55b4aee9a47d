package session

import (
	"cmp"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// Loading says how far the assets have come, or returns "" while none are being downloaded or decoded.
func (s *Session) Loading() (status string, progress float64) {
	const megabyte = 1e6
	if s.conn.remote == nil {
		return "", 0
	}
	phase := s.conn.remote.Phase()
	switch {
	case phase == remote.Downloading:
		haveBytes, totalBytes := s.conn.remote.Progress()
		have, total := float64(haveBytes), float64(totalBytes)
		return fmt.Sprintf("Downloading the game: %.1f of %.1f MB", have/megabyte, total/megabyte), have / total
	case phase == remote.Loaded && s.conn.decoded < 1:
		return "Loading pictures and sounds", s.conn.decoded
	}
	return "", 0
}

// Heading goes above the Status.
func (s *Session) Heading() string {
	switch {
	case s.conn.state.Resuming():
		return "Restoring the match"
	case s.conn.awaitsRestart():
		return "Waiting for server"
	}
	return "Connecting"
}

// awaitsRestart tells whether the server of a journaled match has yet to answer again.
func (c *connection) awaitsRestart() bool {
	return c.rejoin != nil && c.rejoin.Journaled && c.state.Room == nil
}

func (c *connection) secondsToRejoin(now time.Time) float64 {
	return max(0, c.rejoin.Deadline.Sub(now).Seconds())
}

// Status says what the player is waiting for. The progress is 0 while it is not known.
func (s *Session) Status(now time.Time) (status string, progress float64) {
	status, progress = s.Loading()
	switch {
	case status != "":
	case s.conn.state.Resuming():
		percent := max(0, min(s.conn.state.Room.CaughtUp, 100))
		status = fmt.Sprintf("The server is playing it up to where it was: %d%%", percent)
		progress = float64(percent) / 100
	case s.conn.awaitsRestart():
		status = fmt.Sprintf("The match goes on once it is back. Trying for %.0f s.", s.conn.secondsToRejoin(now))
	case s.conn.rejoin != nil && !s.conn.rejoin.Journaled:
		status = fmt.Sprintf("Connection lost. Your seat is kept for %.0f s.", s.conn.secondsToRejoin(now))
	case s.conn.state.Room != nil:
		status = "Waiting for a seat"
	case s.conn.server != nil:
		status = "Starting the game on this computer"
	default:
		status = "Waiting for " + s.conn.describeServer()
	}
	return status, progress
}

// describeServer names the server as it names itself, or else by what the player typed.
func (c *connection) describeServer() string {
	if name := cmp.Or(c.state.Server, c.target.serverName); name != "" {
		return fmt.Sprintf("the server “%.60s”", name)
	}
	return "the server at " + c.target.Address
}

// DescribeResult says where the match that has ended is on the server's board, or returns "" if it has no result.
func (s *Session) DescribeResult() string {
	result := s.conn.state.Result
	switch {
	case result == nil:
		return ""
	case result.Unranked != "":
		return protocol.UnrankedNotice + result.Unranked + "."
	}
	return fmt.Sprintf("Rank %d on this server's board, as run %d", result.Rank, result.Run)
}
