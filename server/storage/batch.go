package storage

import "database/sql"

// Batch is what one transaction writes.
type Batch struct {
	Changes  []Change
	Expiries []Expiry
	Runs     []NewRun
}

// Receipt is what came of a batch.
type Receipt struct {
	Expired  []Place
	Placings []Placing // one for each of its runs
}

// Write writes all of a batch, or none of it. Even an empty one goes to the disk, and so tests that.
func (l *Ledger) Write(b Batch) (receipt Receipt, _ error) {
	err := l.change(func(tx *sql.Tx) error {
		if _, err := readVersion(tx); err != nil { // a newer local game may have migrated it since
			return err
		}
		for _, change := range b.Changes {
			if err := applyChange(tx, change); err != nil {
				return err
			}
		}
		for _, expiry := range b.Expiries {
			removed, err := applyExpiry(tx, expiry)
			if err != nil {
				return err
			}
			receipt.Expired = append(receipt.Expired, removed...)
		}
		for _, run := range b.Runs {
			placing, err := addRun(tx, run)
			if err != nil {
				return err
			}
			receipt.Placings = append(receipt.Placings, placing)
		}
		return writeVersion(tx)
	})
	if err != nil {
		return Receipt{}, withRemedy(err)
	}
	return receipt, nil
}
