package serve

import (
	"bytes"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"

	"minofall/internal/base/disk"
	"minofall/internal/online/server"
)

func (c *Command) usesTLS() bool { return c.TLSCert != nil && c.TLSKey != nil }

func (c *Command) certificate() (*tls.Certificate, error) {
	certificate, err := readCertificate(*c.TLSCert, *c.TLSKey)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s and %s for TLS: %w", *c.TLSCert, *c.TLSKey, err)
	}
	return &certificate, nil
}

// reload reads the certificate again. If the files cannot be used, the server keeps the one that it has.
func (c *Command) reload(s *server.Server, log *slog.Logger) {
	if !c.usesTLS() {
		log.Info("no certificate to reload")
		return
	}
	certificate, err := c.certificate()
	if err != nil {
		log.Error("keeping the old certificate", "cause", err)
		return
	}
	s.SetCertificate(certificate)
	log.Info("certificate reloaded")
}

func readCertificate(chainPath, keyPath string) (tls.Certificate, error) {
	chain, err := disk.ReadText(chainPath)
	if err != nil {
		return tls.Certificate{}, err
	}
	key, err := disk.ReadText(keyPath)
	if err != nil {
		return tls.Certificate{}, err
	}
	if bytes.Contains(key.UTF8, []byte(" ENCRYPTED PRIVATE KEY-")) ||
		bytes.Contains(key.UTF8, []byte("Proc-Type: 4,ENCRYPTED")) {
		return tls.Certificate{}, errors.New("the key has a passphrase; give a copy without one")
	}
	return tls.X509KeyPair(chain.UTF8, key.UTF8)
}
