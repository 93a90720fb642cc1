apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tablee
resources: [namespace.yaml, redis.yaml, server.yaml, ingress.yaml]
images:
  # Add `newName`: where you pushed the image of deploy/Dockerfile.
  - name: tablee
    newTag: 0.1.0
