package storage

// Ban keeps out a key, and the network that it came from.
type Ban struct{ Key, Name, Network, Reason string }

// Bans returns every ban.
func (d *DB) Bans() ([]Ban, error) {
	fields := func(b *Ban) []any { return []any{&b.Key, &b.Name, &b.Network, &b.Reason} }
	return collect(d.sql, fields, "SELECT key, name, network, reason FROM bans ORDER BY name")
}

// AddBan adds a ban.
func (d *DB) AddBan(b Ban) error {
	_, err := d.sql.Exec("REPLACE INTO bans VALUES (?, ?, ?, ?)", b.Key, b.Name, b.Network, b.Reason)
	return err
}

// RemoveBan lifts the ban on a key.
func (d *DB) RemoveBan(key string) error {
	_, err := d.sql.Exec("DELETE FROM bans WHERE key = ?", key)
	return err
}
