package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// usage is what one run of a program took, from its start to its exit.
type usage struct {
	wall time.Duration
	// peakMB is the most memory seen in use, or zero where the system does not tell.
	peakMB int
}

func measure(cmd *exec.Cmd) (usage, error) {
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr = &output, &output
	started := time.Now()
	if err := cmd.Start(); err != nil {
		return usage{}, err
	}
	exited := make(chan error)
	go func() { exited <- cmd.Wait() }()
	var u usage
	for {
		select {
		case err := <-exited:
			u.wall = time.Since(started)
			if err != nil {
				return u, fmt.Errorf("%s: %w\n%s", cmd, err, output.Bytes()[max(0, output.Len()-4000):])
			}
			return u, nil
		case <-time.After(25 * time.Millisecond):
			u.peakMB = max(u.peakMB, peakMB(cmd.Process.Pid))
		}
	}
}

// peakMB reads Linux's high-water mark. A child's rusage would include this process's own memory.
func peakMB(pid int) int { return memoryKB(pid, "VmHWM") / 1024 }

// memoryKB reads one of Linux's figures of a process's memory.
func memoryKB(pid int, figure string) (kB int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), figure+":")
	_, _ = fmt.Sscan(rest, &kB)
	return kB
}

// command runs a program in the work folder, out of reach of the user's .env files and API settings.
func (b *bench) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(b.ctx, program, args...)
	cmd.Dir = b.work
	cmd.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "FEIQIU_") || strings.HasPrefix(entry, "STRATA_")
	})
	return cmd
}

// strata times one strata command.
func (b *bench) strata(db database, args ...string) (usage, error) {
	return measure(b.command(b.Strata, slices.Concat(args, []string{"--pg-dsn", db.url})...))
}

// withWorkers runs some resident workers while use does, which gets their processes.
func (b *bench) withWorkers(db database, count int, args []string, use func(pids []int) error) error {
	var workers []*exec.Cmd
	defer func() {
		for _, worker := range workers {
			_ = worker.Process.Signal(os.Interrupt) // a worker that ended early has already failed the timings
			_ = worker.Wait()
		}
	}()
	var pids []int
	for range count {
		worker := b.command(b.Strata, append([]string{"worker", "--log-level", "warn", "--pg-dsn", db.url}, args...)...)
		worker.Stderr = b.log
		if err := worker.Start(); err != nil {
			return err
		}
		workers, pids = append(workers, worker), append(pids, worker.Process.Pid)
	}
	return use(pids)
}

// newWarehouse returns a database with the engine and the named pipelines deployed.
func (b *bench) newWarehouse(pipelines string) (database, error) {
	db, err := b.newDatabase("strata")
	if err == nil {
		_, err = b.strata(db, "deploy", "--pipelines", pipelines)
	}
	return db, err
}

func (b *bench) psql(db database, args ...string) (usage, error) {
	return measure(b.command(filepath.Join(b.cluster.Bin, "psql"), append([]string{"-Xq", "-v", "ON_ERROR_STOP=1", "-d", db.url}, args...)...))
}

// copyInto times psql's \copy of a file. The table may come with a column list.
func (b *bench) copyInto(db database, table, file, format string) (time.Duration, error) {
	u, err := b.psql(db, "-c", fmt.Sprintf(`\copy %s from %s (format %s)`, table, literal(file), format))
	return u.wall, err
}

// bareCopy times a \copy into a new table with these columns and no index.
func (b *bench) bareCopy(columns, file, format string) (time.Duration, error) {
	db, err := b.newDatabase("bare")
	if err != nil {
		return 0, err
	}
	if err := b.exec(db.url, "create table bare ("+columns+")"); err != nil {
		return 0, err
	}
	if err := b.settle(); err != nil {
		return 0, err
	}
	took, err := b.copyInto(db, "bare", file, format)
	if err != nil {
		return 0, err
	}
	return took, b.drop(db)
}
