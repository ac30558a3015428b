package loader

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/roms"
)

// loadInProject loads the target's ROM with what its project file, if it has one, says about building and running it.
func (t Target) loadInProject() (*Program, error) {
	plan, err := t.plan()
	if err != nil {
		return nil, err
	}
	defaults, err := setupOf(plan.Machine)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", plan.File, err)
	}
	t.ROM = plan.ROM
	t.Setup.Game = cmp.Or(t.Setup.Game, defaults.Game)
	program, err := t.loadROM(plan)
	if broken, ok := errors.AsType[*SourceError](err); ok && plan.File != "" {
		broken.Files = append(broken.Files, plan.File)
	}
	if err != nil {
		return nil, err
	}
	if len(t.Build.Defines) > 0 && !project.IsSource(plan.ROM) {
		return nil, fmt.Errorf("%s is built already, so %s cannot be defined for it; name its source instead",
			plan.ROM, t.Build.Defines[0].Name)
	}
	program.Plan = plan
	program.Defaults = defaults
	if plan.File != "" {
		program.Files = append(program.Files, plan.File)
	}
	return program, nil
}

func (t Target) plan() (project.Plan, error) {
	info, err := fs.Stat(t.fsys(), t.ROM)
	isFile := err == nil && !info.IsDir()
	if t.ROM != "" && !isFile { // a built-in game, or a mistake that loadROM explains
		if t.Build.Variant != "" && roms.Lookup(t.ROM) != nil {
			return project.Plan{}, fmt.Errorf("%s is built in, and has no variants", t.ROM)
		}
		return project.Plan{ROM: t.ROM}, nil
	}
	return project.Target{ROM: t.ROM, From: t.From, FS: t.fsys(), Options: t.Build}.Plan()
}

// setupOf leaves the files of the SaveKey and the flash unopened, since a test script must not write to them.
func setupOf(machine project.Machine) (Setup, error) {
	setup := Setup{
		Scheme: machine.Scheme, Standard: machine.Standard, Controllers: machine.Controllers,
		Game: machine.Game, NoTable: machine.NoTable != nil && *machine.NoTable,
	}
	left, right := setup.Controllers[0], setup.Controllers[1]
	if machine.SaveKey != "" && right == nil && (left == nil || !left.HasSaveKey()) {
		setup.Controllers[1] = new(controller.SaveKey)
	}
	if machine.PowerOn == "" {
		return setup, nil
	}
	err := setup.SetPowerOn(machine.PowerOn)
	return setup, err
}
