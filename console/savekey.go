package console

import "github.com/sixer-emu/sixer/controller"

// OnSaveKeyWrite has a function called whenever the program has stored bytes on the SaveKey that [Console.SaveKey]
// returns. Restoring a snapshot or a state calls nothing.
func (c *Console) OnSaveKeyWrite(stored func([]controller.StoredByte)) { c.onSaveKeyWrite = stored }

// drivePort sets a port's direction pins, which may end a write to a SaveKey.
func (c *Console) drivePort(port *controller.Port, cycle int64, levels byte) {
	chip := &port.EEPROM
	if chip.Buffered == 0 || c.onSaveKeyWrite == nil || &chip.Memory != c.SaveKey() {
		port.Drive(cycle, levels)
		return
	}
	before := *chip
	if port.Drive(cycle, levels); chip.Memory != before.Memory {
		c.onSaveKeyWrite(before.Pending())
	}
}
