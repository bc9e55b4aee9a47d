package access

// SharesAddress tells whether two clients count towards the limits of one address.
func (c *Client) SharesAddress(other *Client) bool { return !c.IsLocal() && c.network == other.network }

// SpareConnections returns how many more a client's address may have.
func (c *Control) SpareConnections(client *Client) int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	spare := c.rules.PerAddress
	for _, other := range c.clients {
		if client.SharesAddress(other) {
			spare--
		}
	}
	return max(0, spare)
}
