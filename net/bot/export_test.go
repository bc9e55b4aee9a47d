package bot

// Attentive makes a bot overlook nothing.
func (b *Bot) Attentive() *Bot {
	b.lapses = 0
	return b
}
