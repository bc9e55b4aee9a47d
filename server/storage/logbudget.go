package storage

import "database/sql"

// logBudget bounds the input logs that are over some size. A run whose log is removed stays on its board.
type logBudget struct{ over, bytes int }

// An honest run's log is under a megabyte, so a flood of large ones displaces only its own kind.
var logBudgets = []logBudget{{over: 2 << 20, bytes: 64 << 20}, {over: 0, bytes: 1 << 30}}

// pruneLogs removes logs until the rest fit a budget. It keeps those of each board's ten best runs longest,
// and then the latest.
func pruneLogs(tx *sql.Tx, b logBudget) error {
	var bytes int
	err := tx.QueryRow("SELECT ifnull(sum(length(log)), 0) FROM input_logs WHERE length(log) > ?", b.over).Scan(&bytes)
	if err != nil || bytes <= b.bytes {
		return err
	}
	_, err = tx.Exec(`
WITH placed AS (
	SELECT id, unranked = '' AND
		row_number() OVER (PARTITION BY game, board, players, mod_set, unranked ORDER BY score DESC, id) <= 10 AS best
	FROM runs
), summed AS (
	SELECT run, sum(length(log)) OVER (ORDER BY best DESC, run DESC) AS bytes
	FROM input_logs JOIN placed ON id = run WHERE length(log) > ?
)
DELETE FROM input_logs WHERE run IN (SELECT run FROM summed WHERE bytes > ?)`, b.over, b.bytes)
	return err
}
