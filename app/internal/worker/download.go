package worker

import "doublecorner/app/internal/job"

// Download follows the engine's tables on their way into the worker. Play goes on without them meanwhile.
type Download struct {
	client *Client
	asked  bool
	// percent is nil until bytes are due, so that a visit which finds every table on the device shows nothing.
	percent *job.Percent
	err     error
}

// NewDownload returns a download that has not started.
func NewDownload(client *Client) *Download { return &Download{client: client} }

// Start fetches whatever is missing or damaged, unless that is under way.
func (d *Download) Start() {
	if d.asked {
		return
	}
	d.asked, d.err = true, nil
	d.client.fetchTables(
		func(percent job.Percent) { d.percent = &percent },
		func(err error) { d.asked, d.percent, d.err = false, nil, err },
	)
}

func (c *Client) fetchTables(progress func(job.Percent), done func(error)) job.Cancel {
	return ask(c, fetchTables, nothing{}, progress, func(_ nothing, err error) {
		c.hasTables = err == nil
		done(err)
	})
}

// Progress reports how far the download has got, if one is running.
func (d *Download) Progress() (percent job.Percent, running bool) {
	if d.percent == nil {
		return 0, false
	}
	return *d.percent, true
}

// Err is why the last download failed, until it is dismissed or tried again.
func (d *Download) Err() error { return d.err }

// Dismiss forgets a failure.
func (d *Download) Dismiss() { d.err = nil }
