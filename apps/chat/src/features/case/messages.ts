import { defineMessages } from '@countersign/ui';

export const useText = defineMessages('case', {
  en: {
    status: 'Status: {{value}}',
    priority: 'Priority: {{value}}',
    fields: 'Imported fields ({{total}})',
    opened: 'Opened',
    assignee: 'Assigned to {{name}}',
    helpdesk: 'Open in the helpdesk',
    customer: 'Customer',
    charges: 'Charges',
    requests: 'Requests',
    messages: 'Messages',
    internal: 'Internal note',
  },
  es: {
    status: 'Estado: {{value}}',
    priority: 'Prioridad: {{value}}',
    fields: 'Campos importados ({{total}})',
    opened: 'Creado',
    assignee: 'Asignado a {{name}}',
    helpdesk: 'Abrir en el helpdesk',
    customer: 'Cliente',
    charges: 'Cargos',
    requests: 'Solicitudes',
    messages: 'Mensajes',
    internal: 'Nota interna',
  },
});
