# Put in your host name. The controller must pass websockets. For zips of photos, it must let
# /api/decks take bodies of 2 GB and answer within 20 minutes.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: tablee
spec:
  tls:
    - hosts: [tablee.example.org]
      secretName: tablee-tls
  rules:
    - host: tablee.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: tablee, port: { name: http } }
          - path: /metrics
            pathType: Prefix
            backend:
              service: { name: nowhere, port: { name: http } }
---
# An Ingress has no standard way to refuse a path, so /metrics leads to a Service without pods.
apiVersion: v1
kind: Service
metadata:
  name: nowhere
spec:
  ports:
    - { name: http, port: 80 }
