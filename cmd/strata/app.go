package main

import (
	"cmp"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/lmittmann/tint"

	"strata/cmd/internal/cli/config"
	"strata/cmd/internal/cli/progress"
	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/alert"
)

// finishWithRun is the toResume of a command that has committed its part.
const finishWithRun = "Do not repeat the command: strata run, with the pipeline's name as --pipeline, does the rest."

// app is what every command gets: where results and logs go, and the way to the database.
type app struct {
	stdout, stderr io.Writer
	json           bool
	logger         *slog.Logger
	database       config.Database
	webhook        *alert.Webhook // nil if there is none

	// toResume is set by a command once it has done what running it again would repeat.
	toResume string

	level       *slog.LevelVar
	levelChosen bool
	cleanups    []func()
}

func newApp(line *commands, stdout, stderr io.Writer) (*app, error) {
	a := &app{stdout: stdout, stderr: stderr, json: line.JSON, database: line.Database, level: &slog.LevelVar{}, levelChosen: line.LogLevel != ""}
	if err := a.level.UnmarshalText([]byte(cmp.Or(line.LogLevel, "error"))); err != nil {
		return nil, err
	}
	handler := a.logHandler(a.level)
	if line.LogRoot != "" {
		file, err := openLog(line.LogRoot)
		if err != nil {
			return nil, fmt.Errorf("--log-root: %w", err)
		}
		a.onClose(func() { _ = file.Close() })
		handler = slog.NewMultiHandler(handler, slog.NewJSONHandler(file, nil))
	}
	a.logger = slog.New(handler)
	return a, nil
}

func (a *app) logHandler(level slog.Leveler) slog.Handler {
	if progress.IsTerminal(a.stderr) {
		return tint.NewTextHandler(a.stderr, &tint.Options{Level: level, TimeFormat: time.TimeOnly, NoColor: os.Getenv("NO_COLOR") != ""})
	}
	return slog.NewJSONHandler(a.stderr, &slog.HandlerOptions{Level: level})
}

func openLog(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	name := filepath.Join(dir, "strata-"+time.Now().Format(time.DateOnly)+".log")
	return os.OpenFile(name, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600) //nolint:gosec // the user chose the folder
}

// logEveryWindow is for commands whose log is their only output.
func (a *app) logEveryWindow() {
	if !a.levelChosen {
		a.level.Set(slog.LevelInfo)
	}
}

// setupLogger tells of the slow steps of a first start, which a person would otherwise take for a hang.
func (a *app) setupLogger() *slog.Logger {
	if a.levelChosen {
		return a.logger
	}
	return slog.New(a.logHandler(slog.LevelInfo))
}

// print writes a command's result: value with --json, else whatever text writes.
func (a *app) print(value any, text func(io.Writer)) error {
	if !a.json {
		text(a.stdout)
		return nil
	}
	return report.JSON(a.stdout, value)
}

func (a *app) onClose(cleanup func()) { a.cleanups = append(a.cleanups, cleanup) }

func (a *app) close() {
	for _, cleanup := range slices.Backward(a.cleanups) {
		cleanup()
	}
}
