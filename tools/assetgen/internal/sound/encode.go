package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

// vorbisQuality gives about 1 MB a minute.
const vorbisQuality = "4"

// encodeWAV writes 16-bit PCM.
func encodeWAV(channels ...synth.Signal) []byte {
	const sampleSize, formatSize, integerPCM = 2, 16, 1
	le, frameSize := binary.LittleEndian, sampleSize*len(channels)
	bodySize := uint32(frameSize * len(channels[0]))
	file := le.AppendUint32([]byte("RIFF"), 20+formatSize+bodySize)
	file = le.AppendUint32(append(file, "WAVEfmt "...), formatSize)
	file = le.AppendUint16(le.AppendUint16(file, integerPCM), uint16(len(channels)))
	file = le.AppendUint32(le.AppendUint32(file, synth.Rate), uint32(synth.Rate*frameSize))
	file = le.AppendUint16(le.AppendUint16(file, uint16(frameSize)), 8*sampleSize)
	file = le.AppendUint32(append(file, "data"...), bodySize)
	for i := range channels[0] {
		for _, channel := range channels {
			file = le.AppendUint16(file, uint16(int16(math.Round(channel[i]*math.MaxInt16))))
		}
	}
	return file
}

// encodeVorbis fixes the serial number, which oggenc would pick at random.
func encodeVorbis(mix synth.Stereo) ([]byte, error) {
	oggenc := exec.Command("oggenc", "--quiet", "--quality", vorbisQuality, "--serial", "1", "-")
	oggenc.Stdin, oggenc.Stderr = bytes.NewReader(encodeWAV(mix[:]...)), os.Stderr
	data, err := oggenc.Output()
	if err != nil {
		return nil, fmt.Errorf("running oggenc, which the package vorbis-tools installs: %w", err)
	}
	return data, nil
}
