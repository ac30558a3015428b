package tia

// MigrateFormat1 turns the chip's JSON in a saved state of format 1 into what Unmarshal takes.
func MigrateFormat1(data []byte) ([]byte, error) { return data, nil }
