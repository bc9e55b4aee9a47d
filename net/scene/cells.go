package scene

import (
	"encoding/json"
	"errors"
	"slices"
)

// Cells is the values of a grid, row by row. In JSON it is their low bytes in base64; or if any is
// over 255, a list of that and of their high bytes.
type Cells []uint16

// planes returns nil for high if that would be all zeros.
func (c Cells) planes() (low, high []byte) {
	low = make([]byte, len(c))
	for i, value := range c {
		low[i] = byte(value)
	}
	if !slices.ContainsFunc(c, func(value uint16) bool { return value > 0xFF }) {
		return low, nil
	}
	high = make([]byte, len(c))
	for i, value := range c {
		high[i] = byte(value >> 8)
	}
	return low, high
}

// setPlanes sets as many cells as there are low bytes, if it has so many.
func (c Cells) setPlanes(low, high string) {
	for i := range min(len(c), len(low)) {
		c[i] = uint16(low[i])
		if i < len(high) {
			c[i] |= uint16(high[i]) << 8
		}
	}
}

// MarshalJSON implements json.Marshaler.
func (c Cells) MarshalJSON() ([]byte, error) {
	low, high := c.planes()
	if high == nil {
		return json.Marshal(low)
	}
	return json.Marshal([][]byte{low, high})
}

// UnmarshalJSON implements json.Unmarshaler.
func (c *Cells) UnmarshalJSON(data []byte) error {
	var planes [2][]byte
	var into any = &planes[0]
	if data[0] == '[' {
		into = &planes
	}
	if err := json.Unmarshal(data, into); err != nil {
		return err
	}
	if len(planes[0]) > MaxCells {
		return errors.New("a map has too many cells")
	}
	*c = nil
	if len(planes[0]) > 0 {
		*c = make(Cells, len(planes[0]))
		c.setPlanes(string(planes[0]), string(planes[1]))
	}
	return nil
}
