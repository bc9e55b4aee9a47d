package storage

// logBudget bounds the input logs that are over some size. A run whose log is removed stays on its board.
type logBudget struct{ over, bytes int }

// An honest run's log is under a megabyte, so a flood of large ones displaces only its own kind.
var logBudgets = []logBudget{{over: 2 << 20, bytes: 64 << 20}, {over: 0, bytes: 1 << 30}}

// pruneLogs removes logs until the rest fit a budget. It keeps those of each board's ten best runs longest,
// and then the latest.
func pruneLogs(tx link, b logBudget) error {
	const sum = "SELECT coalesce(sum(length(log)), 0) FROM input_logs WHERE length(log) > $1"
	bytes, err := first(tx, itself[int], sum, b.over)
	if err != nil || bytes <= b.bytes {
		return err
	}
	// Only the runs that have logs are placed, as there may be a hundred times as many that have none.
	return tx.exec(`
WITH placed AS (
	SELECT id, length(log) AS size, unranked = '' AND NOT EXISTS (
		SELECT 1 FROM runs better
		WHERE better.game = r.game AND better.board = r.board AND better.players = r.players
			AND better.mod_set = r.mod_set AND better.unranked = ''
			AND better.score >= r.score AND (better.score > r.score OR better.id < r.id)
		LIMIT 1 OFFSET 9) AS best
	FROM input_logs JOIN runs r ON id = run WHERE length(log) > $1
), summed AS (
	SELECT id, sum(size) OVER (ORDER BY best DESC, id DESC) AS bytes FROM placed
)
DELETE FROM input_logs WHERE run IN (SELECT id FROM summed WHERE bytes > $2)`, b.over, b.bytes)
}
