// An operator on controller-runtime, with leader election, a webhook and metrics. docs/development.md lists its variables.
package main

import (
	"log"
	"os"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func number(variable string) int {
	value, err := strconv.Atoi(os.Getenv(variable))
	must(err)
	return value
}

func main() {
	ctrl.SetLogger(zap.New(zap.ConsoleEncoder()))
	host := os.Getenv("LISTEN_HOST")
	manager, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{
		Cache:                   cache.Options{DefaultNamespaces: map[string]cache.Config{os.Getenv("WATCH_NAMESPACE"): {}}},
		LeaderElection:          true,
		LeaderElectionID:        "5c1f0e7a." + os.Getenv("GROUP"),
		LeaderElectionNamespace: os.Getenv("LEASE_NAMESPACE"),
		Metrics:                 metrics.Options{BindAddress: host + ":" + os.Getenv("METRICS_PORT")},
		HealthProbeBindAddress:  host + ":" + os.Getenv("HEALTH_PORT"),
		WebhookServer:           webhook.NewServer(webhook.Options{Host: host, Port: number("WEBHOOK_PORT"), CertDir: os.Getenv("CERT_DIR")}),
	})
	must(err)

	reconciler := &queueReconciler{
		Client:         manager.GetClient(),
		uncached:       manager.GetAPIReader(),
		kind:           schema.GroupVersionKind{Group: os.Getenv("GROUP"), Version: "v1", Kind: "Queue"},
		proofNamespace: os.Getenv("PROOF_NAMESPACE"),
		cleanupTime:    time.Duration(number("CLEANUP_SECONDS")) * time.Second,
	}
	// It owns no PodTemplate, but only a built-in kind is watched in protobuf.
	must(ctrl.NewControllerManagedBy(manager).For(reconciler.newQueue()).Owns(&corev1.PodTemplate{}).Complete(reconciler))
	manager.GetWebhookServer().Register("/validate", &webhook.Admission{Handler: queueValidator{}})
	must(manager.AddReadyzCheck("webhook", manager.GetWebhookServer().StartedChecker()))
	must(manager.AddHealthzCheck("ping", healthz.Ping))
	must(manager.Start(ctrl.SetupSignalHandler()))
}
