package storage

import "time"

// BanKind is what a ban keeps someone from.
type BanKind string

// The kinds of ban.
const (
	FromPlay BanKind = "play"
	FromChat BanKind = "chat"
)

// Ban holds for a key, and for the network that it came from, if that is known.
type Ban struct {
	Kind                       BanKind
	Key, Name, Network, Reason string
	Until                      int64 // Unix seconds, or 0 for good
}

// UnknownName is that of a key whose player the server has not seen.
const UnknownName = "(unknown)"

// IsOfKeyAlone tells whether nothing else is known of its player.
func (b Ban) IsOfKeyAlone() bool { return b.Name == UnknownName && b.Network == "" }

// HasLapsed tells whether its time is up.
func (b Ban) HasLapsed() bool { return b.Until != 0 && b.Until <= time.Now().Unix() }

const banColumns = "kind, key, name, network, reason, until"

// Bans returns every ban, with some that have lapsed.
func (d *DB) Bans() ([]Ban, error) {
	fields := func(b *Ban) []any { return []any{&b.Kind, &b.Key, &b.Name, &b.Network, &b.Reason, &b.Until} }
	return collect(d.link, fields, "SELECT "+banColumns+" FROM bans ORDER BY name, key, kind")
}

// AddBan replaces any of its kind on that key.
func (d *DB) AddBan(b Ban) error {
	return d.transact(func(tx link) error {
		if err := removeBan(tx, b.Kind, b.Key); err != nil {
			return err
		}
		return tx.exec("INSERT INTO bans ("+banColumns+") VALUES ($1, $2, $3, $4, $5, $6)",
			string(b.Kind), b.Key, b.Name, b.Network, b.Reason, b.Until)
	})
}

// NameBan fills in the name and network of one that is of a key alone. One that has been lifted stays so.
func (d *DB) NameBan(b Ban) error {
	return d.transact(func(tx link) error {
		if err := tx.awaitTurn(playTurn); err != nil {
			return err
		}
		if err := tx.tell(string(BansChanged)); err != nil {
			return err
		}
		return tx.exec("UPDATE bans SET name = $1, network = $2 WHERE kind = $3 AND key = $4 AND name = $5 AND network = ''",
			b.Name, b.Network, string(b.Kind), b.Key, UnknownName)
	})
}

// RemoveBan lifts one.
func (d *DB) RemoveBan(kind BanKind, key string) error {
	return d.transact(func(tx link) error { return removeBan(tx, kind, key) })
}

// removeBan takes those that have lapsed along.
func removeBan(tx link, kind BanKind, key string) error {
	if err := tx.awaitTurn(playTurn); err != nil {
		return err
	}
	if err := tx.tell(string(BansChanged)); err != nil {
		return err
	}
	return tx.exec("DELETE FROM bans WHERE kind = $1 AND key = $2 OR until BETWEEN 1 AND $3",
		string(kind), key, time.Now().Unix())
}
